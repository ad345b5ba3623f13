"""One scene a screen. A scene holds state and acts on input; it leaves the drawing to views."""

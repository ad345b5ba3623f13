"""The screens, each in a module or a folder of its own. None imports another screen, or the app.

A screen owns its parts, describes its frame as a `View`, and asks for anything else by returning an intent.
"""

program Towers;

procedure move(src, dest: char);
begin
    writeln(src, '->', dest)
end;

procedure hanoi(n: integer; src, dest, spare: char);
var
    forwards, backwards, route: array[0..2] of char;
    number, last, rest: qword;
    ring, place: integer;
    here, there: char;
begin
    // A move's number says which ring moves: halve it until it is
    // odd, and go up one ring each time. Half of the rest, rounded
    // down, is how often that ring has moved before.
    // Each ring always goes round the pegs the same way. Ring n goes
    // forwards, the next smaller ring backwards, and so on.
    forwards := src + dest + spare;
    backwards := src + spare + dest;
    number := 0;
    last := 0;
    for ring := 1 to n do
        last := 2 * last + 1;  // Each ring doubles the moves, and adds one.

    while number <> last do begin
        inc(number);
        ring := 1; rest := number;
        while rest mod 2 = 0 do begin
            inc(ring); rest := rest div 2
        end;
        route := forwards;
        if (n - ring) mod 2 = 1 then
            route := backwards;
        place := rest div 2 mod 3;
        here := route[place];
        there := route[(place + 1) mod 3];
        move(here, there)
    end
end;

begin
    hanoi(3, 'A', 'C', 'B')
end.

program Towers;
uses math;

procedure hanoi(n: integer; peg: array of char);
var
    m, k: qword;
    ring, step, a, b: integer;
begin
    // peg holds the source, the destination and the spare.
    // Halve the move's number, m, until it is odd. That finds
    // the ring, and k div 2 is how often it has moved before.
    // A ring always goes round by the same step: 1 peg or 2.
    m := 0;

    repeat
        m := m + 1;
        ring := 1; k := m;
        while k mod 2 = 0 do begin
            inc(ring); k := k div 2
        end;
        step := 1 + (n - ring) mod 2;
        a := (k div 2 * step) mod 3;
        b := (a + step) mod 3;
        writeln(peg[a], '->', peg[b])
    until m + 1 >= intpower(2, n)
end;

begin
    hanoi(3, ['A', 'C', 'B'])
end.

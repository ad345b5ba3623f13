program Towers;

procedure move(src, dest: char);
begin
    writeln(src, '->', dest)
end;

procedure hanoi(n: integer;
        src, dest, spare: char);
begin
    // Write the body here. A move is:
    // move(src, dest);
end;

begin
    hanoi(3, 'A', 'C', 'B')
end.

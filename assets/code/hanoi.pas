program Towers;

procedure move(src, dest: char);
begin
    writeln(src, '->', dest)
end;

procedure hanoi(n: integer;
        src, dest, spare: char);
begin
    if n = 1 then
        move(src, dest)
    else begin
        hanoi(n - 1, src, spare, dest);
        move(src, dest);
        hanoi(n - 1, spare, dest, src)
    end
end;

begin
    hanoi(3, 'A', 'C', 'B')
end.

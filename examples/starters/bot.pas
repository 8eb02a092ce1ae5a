// A Zmeika bot in Free Pascal. Edit the function Move, which is called once a tick.
// Print your own notes with WriteLn(StdErr, ...). The replay shows them on their tick.
program Bot;
{$mode objfpc}{$H+}

type
  // The top left cell is (0, 0), and moving up subtracts 1 from Y.
  TCell = record X, Y: Integer end;
  TCells = array of TCell;
  // The head is Body[0]. The body is empty while the snake is off the board.
  TSnake = record Body: TCells; Heading: string; Score: Integer end;
  TView = record
    Tick, TicksLeft, Width, Height: Integer;
    HasApple: Boolean;
    Apple: TCell;
    Walls, Hunters: TCells;
    Snakes: array of TSnake; // Your own snake is one of these.
    Me: TSnake;
  end;

function IsFree(const View: TView; Cell: TCell): Boolean; forward;

// Moves to the free cell nearest to the apple. This bot does not yet avoid dead ends.
function Move(const View: TView): string;
const
  Directions: array[1..4] of string = ('up', 'right', 'down', 'left');
  DX: array[1..4] of Integer = (0, 1, 0, -1);
  DY: array[1..4] of Integer = (-1, 0, 1, 0);
var
  Head, Goal, Next: TCell;
  I, Distance, Shortest: Integer;
begin
  Head := View.Me.Body[0];
  if View.HasApple then Goal := View.Apple else Goal := Head;
  Result := View.Me.Heading;
  Shortest := View.Width + View.Height;
  for I := 1 to 4 do
  begin
    Next.X := Head.X + DX[I];
    Next.Y := Head.Y + DY[I];
    Distance := Abs(Goal.X - Next.X) + Abs(Goal.Y - Next.Y);
    if IsFree(View, Next) and (Distance < Shortest) then
    begin
      Result := Directions[I];
      Shortest := Distance;
    end;
  end;
end;

function Contains(const Cells: TCells; Cell: TCell): Boolean;
var
  Each: TCell;
begin
  for Each in Cells do
    if (Each.X = Cell.X) and (Each.Y = Cell.Y) then Exit(True);
  Result := False;
end;

function IsFree(const View: TView; Cell: TCell): Boolean;
var
  Snake: TSnake;
begin
  if (Cell.X < 0) or (Cell.Y < 0) or (Cell.X >= View.Width) or (Cell.Y >= View.Height) then Exit(False);
  for Snake in View.Snakes do
    if Contains(Snake.Body, Cell) then Exit(False);
  Result := not Contains(View.Walls, Cell) and not Contains(View.Hunters, Cell);
end;

// The code below reads each view from a line of JSON. You do not need to change it.

type
  TJson = record Key, Text: string; Items: array of TJson end;

// The texts in a view hold no spaces or punctuation, so quotes can be skipped like commas.
function ReadWord(const Line: string; var At: Integer): string;
const
  Skipped = [' ', '"', ',', ':'];
  Brackets = ['{', '}', '[', ']'];
var
  Start: Integer;
begin
  while (At <= Length(Line)) and (Line[At] in Skipped) do Inc(At);
  if At > Length(Line) then Exit('}');
  Start := At;
  Inc(At);
  if not (Line[Start] in Brackets) then
    while (At <= Length(Line)) and not (Line[At] in Skipped + Brackets) do Inc(At);
  Result := Copy(Line, Start, At - Start);
end;

function ReadJson(const Line: string; var At: Integer): TJson;
var
  Json, Item: TJson;
  Key: string;
begin
  Json := Default(TJson);
  Json.Text := ReadWord(Line, At);
  while (Json.Text = '{') or (Json.Text = '[') do
  begin
    if Json.Text = '{' then Key := ReadWord(Line, At) else Key := '';
    if Key = '}' then Break;
    Item := ReadJson(Line, At);
    if (Item.Text = ']') or (Item.Text = '}') then Break;
    Item.Key := Key;
    SetLength(Json.Items, Length(Json.Items) + 1);
    Json.Items[High(Json.Items)] := Item;
  end;
  Result := Json;
end;

function Field(const Json: TJson; const Key: string): TJson;
var
  I: Integer;
begin
  for I := 0 to High(Json.Items) do
    if Json.Items[I].Key = Key then Exit(Json.Items[I]);
  Result := Default(TJson);
end;

function Number(const Json: TJson; const Key: string): Integer;
var
  Error: Integer;
begin
  Val(Field(Json, Key).Text, Result, Error);
  if Error <> 0 then Result := 0;
end;

function CellOf(const Json: TJson): TCell;
begin
  Result.X := Number(Json, 'x');
  Result.Y := Number(Json, 'y');
end;

function CellsOf(const Json: TJson): TCells;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Length(Json.Items));
  for I := 0 to High(Result) do Result[I] := CellOf(Json.Items[I]);
end;

function ViewOf(const Json: TJson): TView;
var
  Item: TJson;
  Snake: TSnake;
begin
  Result := Default(TView);
  Result.Tick := Number(Json, 'tick');
  Result.TicksLeft := Number(Json, 'ticksLeft');
  Result.Width := Number(Json, 'width');
  Result.Height := Number(Json, 'height');
  Result.HasApple := Field(Json, 'apple').Text <> 'null';
  Result.Apple := CellOf(Field(Json, 'apple'));
  Result.Walls := CellsOf(Field(Json, 'walls'));
  Result.Hunters := CellsOf(Field(Json, 'hunters'));
  for Item in Field(Json, 'snakes').Items do
  begin
    Snake.Body := CellsOf(Field(Item, 'body'));
    Snake.Heading := Field(Item, 'heading').Text;
    Snake.Score := Number(Item, 'score');
    SetLength(Result.Snakes, Length(Result.Snakes) + 1);
    Result.Snakes[High(Result.Snakes)] := Snake;
    if Field(Item, 'id').Text = Field(Json, 'you').Text then Result.Me := Snake;
  end;
end;

var
  Line: string;
  At: Integer;
  Json: TJson;
begin
  while not Eof do
  begin
    ReadLn(Line);
    At := 1;
    Json := ReadJson(Line, At);
    if Field(Json, 'mode').Text <> 'match' then
    begin
      WriteLn(StdErr, 'This bot plays only matches.');
      Halt(1);
    end;
    Line := Move(ViewOf(Json));
    Flush(StdErr);
    WriteLn(Line);
    Flush(Output);
  end;
end.

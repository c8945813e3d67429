// The shapes of the messages. `../messages.py` says what each means.

type Pen = [fore: string, back: string, bold: boolean];
type Run = [x: number, y: number, pen: number, cells: string | string[]];
type Place = [x: number, y: number, width: number, height: number];
type Notes = [hertz: number, seconds: number][];
type Size = { columns: number; rows: number };
type Field = {
  since: number;
  name: string;
  place: Place;
  text: string;
  is_selected: boolean;
  heard: number;
};
type State = Size & {
  desk: string;
  spots: [name: string, place: Place][];
  field: Field | null;
  your_turn: boolean;
  page: number;
  slide: number;
  stays_awake: boolean;
};
type Cell = [x: number, y: number];
type Look = [
  place: Place,
  layer: number,
  art: number,
  pen: Pen,
  words?: string,
  spoken?: string,
  comesFrom?: Cell | null,
  goesTo?: Cell | null,
];
type Art = [width: number, dots: string];
type Picture = {
  type: "picture";
  number: number;
  pens: Pen[];
  runs: Run[];
  state?: State;
  sprites?: Record<string, Look | null>;
  art?: Record<number, Art>;
  palette?: Record<string, string>;
};

type FromServer =
  | Picture
  | { type: "say"; line: string }
  | { type: "tune"; notes: Notes }
  | { type: "copy"; text: string }
  | { type: "file"; name: string; text: string }
  | { type: "ping" }
  | { type: "beckon" }
  | { type: "buzz" }
  | { type: "end"; words: string; retries?: boolean };

type FromPage =
  | ({ type: "hello"; code: string; touch: boolean; is_calm: boolean } & Size)
  | ({ type: "size" } & Size)
  | { type: "ping" }
  | { type: "hidden" }
  | { type: "key"; seen: number; key: string; character?: string }
  | { type: "tap"; seen: number; x: number; y: number; name: string }
  | { type: "text"; seen: number; text: string };

// The API's answers, as far as the page reads them. /api/docs has them in full.

export type Language = "zh" | "en";
export type Crew = "trip" | "lunch" | "story";
export type Spot = [number, number];
export type Box = [number, number, number, number];

export interface Session {
  user: { name: string; is_owner: boolean };
  needs_tokens: boolean;
  preferences: { language: Language | ""; home: string; currency: string };
  home_label: string;
  model: string;
  offline: boolean;
  tiles: string;
  tiles_credit: string;
  vector_tiles: string;
  asks_contact: boolean;
  limits: {
    upload_bytes: number;
    message_characters: number;
    trip_days: number;
    people: number;
    changes: number;
    mark_points: number;
  };
  interests: Record<string, Record<Language, string>>;
}

export interface Settings {
  model: string;
  base_url: string;
  has_key: boolean;
  offline: boolean;
  is_held_offline: boolean;
  tiles: string;
  tiles_credit: string;
  contact: string;
  data: string[];
  providers: string[];
}

export interface Trial {
  name: string;
  status: string;
  detail: string;
}

export interface Understood {
  origin: string;
  destinations: string[];
  start: string;
  days: number | null;
  people: number;
  children: number;
  budget: { amount: string; currency: string } | null;
  currency: string;
  pace: string;
  transport: string | null;
  interests: string[];
  must_see: string[];
  assumptions: string[];
  choose: boolean;
  listed: ListedWish[];
  doubts: string[];
}
export interface ListedWish {
  id: string;
  label: string;
  quote: string;
  status: "" | "met" | "unmet" | "unverified";
  reason: string;
}

export interface Outcome {
  kind: "done" | "answer" | "question" | "refused" | "failed" | "cancelled";
  text: string;
  title: string;
  understood: Understood | null;
  version: number | null;
  options: string[];
  changes: string[];
  items: string[];
  lunches: Lunches | null;
  story: Story | null;
  calls: number;
  tokens: number;
  seconds: number;
}

export interface Turn {
  id: string;
  conversation: string;
  kind: string;
  said: string;
  outcome: Outcome | null;
}
export interface Heading {
  id: string;
  crew: Crew;
  title: string;
  updated: number;
}
export interface Version {
  version: number;
  parent: number | null;
  created: string;
  comment: string;
  changes: string[];
}
export interface Upload {
  id: string;
  kind: string;
  name: string;
  size: number;
}

export interface Conversation extends Heading {
  share: string | null;
  current: number | null;
  confirmed: number | null;
  turns: Turn[];
  versions: Version[];
  uploads: Upload[];
}

export interface JobEvent {
  kind: string;
  text: string;
  agent: string;
  tokens: number;
  keep: number;
  data: unknown;
}
export interface Step {
  name: string;
  agent: string;
  tools: string[];
  calls: number;
  tokens: number;
}
export interface Progress {
  job: string;
  steps: Step[];
  notes: string[];
  waiting: string;
  text: string;
  understood: Understood | null;
  isLost: boolean;
}

export interface Fact {
  text: string;
  estimate: boolean;
  link: string;
}
export interface Picture {
  url: string;
  credit: Fact;
}

export interface Row {
  id: string;
  kind: "journey" | "transfer" | "sight" | "meal" | "hotel" | "fixed";
  number: string;
  time: string;
  start: string;
  until: string;
  time_is_estimate: boolean;
  label: string;
  name: string;
  local_name: string;
  address: string;
  badges: string[];
  why: string;
  cost: Fact | null;
  facts: Fact[];
  sources: Fact[];
  tips: string[];
  pause: string;
  link: Fact | null;
  photo: Picture | null;
}

export interface Day {
  id: string;
  number: number;
  label: string;
  date: string;
  city: string;
  zone: string;
  title: string;
  summary: string;
  weather: Fact;
  occasions: Fact[];
  figures: string[];
  rows: Row[];
}

export interface Section {
  id: string;
  title: string;
  style: string;
  entries: { text: string; id: string; lead: string; note: Fact | null; photo?: Picture | null }[];
}

export interface Bar {
  label: string;
  total: string;
  sourced: string;
  estimated: string;
  sourced_share: number;
  estimated_share: number;
}

export interface View {
  id: string;
  version: number;
  language: Language;
  tone: string;
  title: string;
  where: string;
  dates: string;
  summary: string;
  photo: Picture | null;
  figures: { label: string; value: string; note: string }[];
  verdict: { state: string; text: string; problems: string[] };
  alerts: Section[];
  choice: {
    title: string;
    reason: string;
    columns: string[];
    rows: { cells: Fact[]; chosen: boolean; note: string }[];
  } | null;
  days: Day[];
  guides: Section[];
  budget: { title: string; bars: Bar[]; total: Bar; notes: string[] };
  sections: Section[];
  labels: Record<string, string>;
}

export interface Drawing {
  width: number;
  height: number;
  title: string;
  scenery: Record<string, string>;
  route: { start: Spot; bend: Spot; end: Spot; dotted: boolean; ends: [Spot, Spot] }[];
  pins: {
    id: string;
    number: string;
    kind: string;
    name: string;
    hollow: boolean;
    x: number;
    y: number;
    spot: Spot;
    at: Spot;
  }[];
  dots: Spot[];
  labels: { text: string; box: Box; faint: boolean }[];
  scale_bar: number;
}

export interface GuideMap {
  drawing: Drawing;
  bounds: Box;
  scenery_scale: number;
}
export interface LeftOut {
  name: string;
  label: string;
  category: string;
  at: Spot;
}
export interface Stop {
  start: string;
  minutes: number;
  locked: boolean;
}
export interface Guide {
  view: View;
  maps: GuideMap[];
  stops: Record<string, Stop>;
  modes: Record<string, "walk" | "transit" | "taxi" | "car" | "train" | "flight" | "coach" | "ferry">;
  photos: Record<string, string>;
  lines?: Record<string, string[]>; // A timetable event of the first release has neither.
  paid?: string[];
}
export interface Alternative {
  name: string;
  label: string;
  category: string;
  description: string;
  price: string;
  rating: number | null;
  km: number;
}

export interface Target {
  kind: string;
  id: string;
  part: string;
}
export interface Region {
  target: Target;
  page: number;
  box: Box;
  minor: boolean;
}
export interface Layout {
  width: number;
  height: number;
  pages: number;
  regions: Region[];
}
export type Shape = "click" | "box" | "highlight" | "circle";
export interface Stroke {
  shape: Shape;
  page: number;
  points: Spot[];
}
export interface Mark extends Stroke {
  comment: string;
  targets: Target[];
  regions: Region[];
}

export interface LunchAsked {
  near: string;
  budget: string;
  walk: number;
  start: string | null;
  at: string;
  break_minutes: number;
  wishes: string;
}
export interface Preference {
  id: string;
  label: string;
}
export interface LunchDay {
  id: string;
  date: string;
  name: string;
  link: string;
  why: string;
  facts: string;
  order: string;
  backup: string;
  tips: string[];
  sources: string[];
}

export interface Lunches {
  view: {
    title: string;
    subtitle: string;
    alerts: string[];
    days: LunchDay[];
    notes: string[];
    changes: string[];
    preferences: Preference[];
  };
  language: Language;
  places: string[];
  asked: LunchAsked;
}

export interface Story {
  title: string;
  language: Language;
  sections: { heading: string; text: string }[];
  counted: number;
  problems: string[];
  notes: string[];
}

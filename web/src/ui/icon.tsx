const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 7",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 000 12h4",
  more: "M11 5h2v.5h-2zM11 12h2v.5h-2zM11 19h2v.5h-2z",
  list: "M4 6h16M4 12h16M4 18h16",
  filter: "M4 6h16M7 12h10M10 18h4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  error: "M12 3l10 18H2zM12 10v5M12 18v.1",
  note: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v6M12 7.5v.1",
  search: "M10 4a6 6 0 100 12 6 6 0 000-12zM15 15l6 6",
  sheet: "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M12 16V4M7 9l5-5 5 5M4 20h16",
  folder: "M3 5h7l2 3h9v12H3z",
  link: "M10 14a4 4 0 006 0l4-4a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-4 4a4 4 0 006 6l1-1",
  copy: "M8 8h12v13H8zM4 16V3h12",
  trash: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  theme: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M12 8h8M12 12h9M12 16h8",
  dice: "M4 4h16v16H4zM8 8h.8v.8H8zM11.6 11.6h.8v.8h-.8zM15.2 15.2h.8v.8h-.8z",
  quill: "M4 21C7 10 12 4 21 3c-1 8-5 13-13 13M12 11h5",
  shield: "M4 3h16v9c0 5-3 8-8 10-5-2-8-5-8-10zM8 15V8l4 4 4-4v7",
};

export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);

import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ text, of }: { text: string; of: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`${of}, for a phone's camera`}
    >
      <path d={path} />
    </svg>
  );
}

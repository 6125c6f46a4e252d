import { useState } from "react";

const SIZES = {
  sm: "size-8 text-base",
  md: "size-11 text-xl",
  lg: "size-16 text-3xl",
  xl: "size-24 text-5xl",
};

type Props = {
  name: string;
  photoUrl?: string | null;
  size?: keyof typeof SIZES;
  className?: string;
};

/** A member's photo, or their initial. Hidden from screen readers: write the name beside it. */
export function Avatar({ name, photoUrl, size = "md", className = "" }: Props) {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  return (
    <span
      aria-hidden
      className={`display grid flex-none place-items-center overflow-hidden rounded-full bg-base-300 text-primary ${SIZES[size]} ${className}`}
    >
      {photoUrl && photoUrl !== brokenUrl ? (
        <img
          src={photoUrl}
          alt=""
          loading="lazy"
          className="size-full object-cover"
          onError={() => setBrokenUrl(photoUrl)}
        />
      ) : (
        [...name.trim()][0]
      )}
    </span>
  );
}

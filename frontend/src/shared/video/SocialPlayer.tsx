// A post on a social network: its upright player once pressed, or else a plain link.

import { ExternalLink, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { SocialPost } from "@/shared/generated/types";
import { EmbeddedFrame } from "./EmbeddedFrame";

type Props = {
  post: SocialPost;
  link: string;
  title: string;
  onPlay: () => void;
  onFailure: () => void;
};

export function SocialPlayer({ post, link, title, onPlay, onFailure }: Props) {
  const [pressed, setPressed] = useState(false);
  if (!post.embed_url) {
    return (
      <Poster>
        <a
          href={link}
          target="_blank"
          rel="noopener noreferrer"
          className="btn btn-primary"
          onClick={onPlay}
        >
          <ExternalLink size={18} /> Ver en {post.site}
        </a>
        <p className="text-sm text-white">Este enlace solo se puede abrir en {post.site}.</p>
      </Poster>
    );
  }
  if (!pressed) {
    return (
      <Poster>
        <button
          type="button"
          className="btn btn-primary"
          onClick={() => {
            setPressed(true);
            onPlay();
          }}
        >
          <Play size={18} /> Ver video de {post.site}
        </button>
      </Poster>
    );
  }
  return (
    <div className="mx-auto aspect-9/16 max-h-[80dvh] w-full max-w-sm overflow-hidden rounded-box bg-black">
      <EmbeddedFrame
        src={post.embed_url}
        title={title}
        knownSite
        takesFocus
        onEnter={onPlay}
        onFailure={onFailure}
      />
    </div>
  );
}

function Poster({ children }: { children: ReactNode }) {
  return (
    <div className="flex aspect-video flex-col items-center justify-center gap-3 rounded-box bg-black p-4 text-center">
      {children}
    </div>
  );
}

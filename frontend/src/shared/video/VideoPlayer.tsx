// Plays a video that the domain has read, and always offers it in a new tab too.

import { ExternalLink, Play, VideoOff } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { SocialPost, Video } from "@/shared/generated/types";
import { useEditorDomain } from "@/shared/hooks/useDomain";
import { EmbeddedFrame } from "./EmbeddedFrame";
import { SocialPlayer } from "./SocialPlayer";

type Playable = Extract<Video, { link: string }>;

/** For an address as it is typed or stored. With a `Video` from the server, use `VideoPlayer`. */
export function VideoUrlPlayer({ url, title }: { url: string | null; title: string }) {
  const domain = useEditorDomain();
  if (!domain) return <div className="skeleton aspect-video rounded-box" />;
  const video = domain.parseVideoUrl(url ?? "");
  const post = video.kind === "other" ? domain.socialPost(video.link) : null;
  return <VideoPlayer video={video} post={post} title={title} />;
}

type Props<Kind = Video> = {
  video: Kind;
  post?: SocialPost | null;
  title: string;
  /** Called once, when playback is first asked for. */
  onPlay?: () => void;
};

export function VideoPlayer({ video, post, title, onPlay }: Props) {
  if (video.kind === "none") return <Notice>Sin video</Notice>;
  if (video.kind === "invalid") return <Notice>No se pudo interpretar la URL del video.</Notice>;
  return <Player key={video.link} video={video} post={post} title={title} onPlay={onPlay} />;
}

function Player({ video, post, title, onPlay }: Props<Playable>) {
  const [failed, setFailed] = useState(false);
  const hasPlayed = useRef(false);
  function notePlay() {
    if (!hasPlayed.current) onPlay?.();
    hasPlayed.current = true;
  }

  return (
    <div>
      {failed ? (
        <Notice>
          <span role="alert">No se pudo cargar el reproductor embebido.</span>
          <button type="button" className="btn btn-sm" onClick={() => setFailed(false)}>
            Reintentar
          </button>
        </Notice>
      ) : post ? (
        <SocialPlayer
          post={post}
          link={video.link}
          title={title}
          onPlay={notePlay}
          onFailure={() => setFailed(true)}
        />
      ) : (
        <div className="aspect-video overflow-hidden rounded-box bg-black">
          <Screen video={video} title={title} onPlay={notePlay} onFailure={() => setFailed(true)} />
        </div>
      )}
      {/* Always shown: a browser does not tell a page that a site refused to be framed. */}
      <a
        href={video.link}
        target="_blank"
        rel="noopener noreferrer"
        className="inline-flex min-h-11 items-center gap-2 font-medium text-muted text-sm hover:text-base-content"
      >
        <ExternalLink size={16} /> Abrir en una pestaña nueva
      </a>
    </div>
  );
}

function Screen({
  video,
  title,
  onPlay,
  onFailure,
}: Required<Omit<Props<Playable>, "post">> & { onFailure: () => void }) {
  const [pressed, setPressed] = useState(false);
  if (video.kind === "file") {
    return (
      // biome-ignore lint/a11y/useMediaCaption: a club's own clips come with no caption file
      <video
        src={video.link}
        aria-label={title}
        controls
        playsInline
        preload="metadata"
        className="size-full"
        onPlay={onPlay}
        onError={onFailure}
      />
    );
  }
  if (video.kind === "other")
    return <EmbeddedFrame src={video.link} onEnter={onPlay} title={title} onFailure={onFailure} />;
  if (video.kind === "youtube" && !pressed) {
    return (
      <button
        type="button"
        aria-label={`Reproducir: ${title}`}
        className="group relative grid size-full cursor-pointer place-items-center -outline-offset-4"
        onClick={() => {
          setPressed(true);
          onPlay();
        }}
      >
        <img
          src={video.thumbnail_url}
          alt=""
          onError={(event) => {
            event.currentTarget.hidden = true;
          }}
          className="absolute inset-0 size-full object-cover"
        />
        <span className="relative grid size-18 place-items-center rounded-full bg-primary text-primary-content shadow-2xl transition-transform group-hover:scale-110">
          <Play size={30} fill="currentColor" />
        </span>
      </button>
    );
  }
  return (
    <EmbeddedFrame
      src={video.embed_url}
      onEnter={onPlay}
      title={title}
      knownSite
      takesFocus={pressed}
      onFailure={onFailure}
    />
  );
}

function Notice({ children }: { children: ReactNode }) {
  return (
    <div className="flex aspect-video flex-col items-center justify-center gap-3 rounded-box bg-base-300/60 p-4 text-center text-muted text-sm">
      <VideoOff size={28} />
      {children}
    </div>
  );
}

import { countVideoPlay } from "@/shared/events";
import type { Video } from "@/shared/generated/types";
import { VideoPlayer } from "@/shared/video/VideoPlayer";

export default function CountedVideoPlayer(props: { video: Video; title: string }) {
  return <VideoPlayer {...props} onPlay={countVideoPlay} />;
}

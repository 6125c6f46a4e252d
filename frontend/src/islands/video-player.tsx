import { countVideoPlay } from "@/shared/events";
import type { SocialPost, Video } from "@/shared/generated/types";
import { VideoPlayer } from "@/shared/video/VideoPlayer";

type Props = { video: Video; post?: SocialPost | null; title: string };

export default function CountedVideoPlayer(props: Props) {
  return <VideoPlayer {...props} onPlay={countVideoPlay} />;
}

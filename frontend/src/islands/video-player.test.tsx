import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { renderIsland, stubApi } from "@/shared/testing/render";
import CountedVideoPlayer from "./video-player";

test("playing a lesson's video is counted", () => {
  const requests = stubApi({ "POST /api/events": {} });
  renderIsland(
    <CountedVideoPlayer video={{ kind: "file", link: "/uploads/a.mp4" }} title="Remo" />,
  );
  fireEvent.play(screen.getByLabelText("Remo"));
  expect(requests).toEqual([{ route: "POST /api/events", body: { event: "play_video" } }]);
});

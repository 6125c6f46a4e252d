import { act, fireEvent, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { loadEditorDomain } from "@/shared/domain";
import { renderIsland } from "@/shared/testing/render";
import { VideoPlayer, VideoUrlPlayer } from "./VideoPlayer";

const FAILURE = "No se pudo cargar el reproductor embebido.";
const { parseVideoUrl } = await loadEditorDomain();
const play = (url: string) =>
  renderIsland(<VideoPlayer video={parseVideoUrl(url)} title="Fondos" />);

afterEach(() => vi.useRealTimers());

test("YouTube shows a thumbnail and loads its player only when pressed", async () => {
  const { user, container } = play("youtu.be/aB3dE5gH7jK?t=5");
  expect(container.querySelector("img")).toHaveAttribute(
    "src",
    "https://i.ytimg.com/vi/aB3dE5gH7jK/hqdefault.jpg",
  );
  expect(container.querySelector("iframe")).toBeNull();

  await user.click(screen.getByRole("button", { name: "Reproducir: Fondos" }));
  expect(screen.getByTitle("Fondos").getAttribute("src")).toMatch(
    /embed\/aB3dE5gH7jK\?autoplay=1.*start=5$/,
  );
});

test("an unknown site is sandboxed and also linked", () => {
  play("https://videos.example/fondos");
  expect(screen.getByTitle("Fondos")).toHaveAttribute(
    "sandbox",
    "allow-scripts allow-same-origin allow-presentation",
  );
  expect(screen.getByRole("link")).toHaveAttribute("href", "https://videos.example/fondos");
});

test.each([
  ["", "Sin video"],
  ["javascript:void(0)", "No se pudo interpretar la URL del video."],
])("%j is neither embedded nor linked", (url, message) => {
  const { container } = play(url);
  expect(screen.getByText(message)).toBeVisible();
  expect(container.querySelector("a, iframe, video")).toBeNull();
});

test("a file that will not play leaves the message and the link", () => {
  play("/uploads/clase.mp4");
  fireEvent.error(screen.getByLabelText("Fondos"));
  expect(screen.getByRole("alert")).toHaveTextContent(FAILURE);
  expect(screen.getByRole("link")).toHaveAttribute("href", "/uploads/clase.mp4");
});

test("a frame that never loads is reported", () => {
  vi.useFakeTimers();
  play("https://vimeo.com/900");
  expect(screen.queryByRole("alert")).toBeNull();
  act(() => vi.advanceTimersByTime(20_000));
  expect(screen.getByRole("alert")).toHaveTextContent(FAILURE);
});

test("playback is reported once, and not for a player that is only shown", () => {
  const onPlay = vi.fn();
  renderIsland(
    <>
      <VideoPlayer video={parseVideoUrl("/uploads/clase.mp4")} title="Archivo" onPlay={onPlay} />
      <VideoPlayer video={parseVideoUrl("vimeo.com/900")} title="Marco" onPlay={onPlay} />
    </>,
  );
  fireEvent.load(screen.getByTitle("Marco"));
  fireEvent.blur(window);
  expect(onPlay).not.toHaveBeenCalled();

  fireEvent.play(screen.getByLabelText("Archivo"));
  fireEvent.play(screen.getByLabelText("Archivo"));
  expect(onPlay).toHaveBeenCalledTimes(1);

  screen.getByTitle("Marco").focus();
  fireEvent.blur(window);
  expect(onPlay).toHaveBeenCalledTimes(2);
});

test("a reel loads Instagram's embed address only when pressed", async () => {
  const { user, container } = renderIsland(
    <VideoUrlPlayer url="instagram.com/reel/Cx1aB2c3D/?igsh=a" title="Fondos" />,
  );
  expect(container.querySelector("iframe")).toBeNull();
  await user.click(screen.getByRole("button", { name: "Ver video de Instagram" }));
  expect(screen.getByTitle("Fondos")).toHaveAttribute(
    "src",
    "https://www.instagram.com/p/Cx1aB2c3D/embed/",
  );
});

test("a short link, which has no embed address, is a link and not a dead frame", () => {
  const { container } = renderIsland(<VideoUrlPlayer url="vm.tiktok.com/ZMabc/" title="Fondos" />);
  expect(container.querySelector("iframe")).toBeNull();
  expect(screen.getByRole("link", { name: "Ver en TikTok" })).toHaveAttribute(
    "href",
    "https://vm.tiktok.com/ZMabc/",
  );
});

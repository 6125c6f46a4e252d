// Draws a phone's photo again, small and upright, so that it is quick to send.

const PHOTO_TYPES = /^image\/(jpeg|png|heic|heif)$/;
const JPEG_QUALITY = 0.85;

/** `null` when the file is not a photo that this browser can read. */
export async function shrinkPhoto(file: File, maxPixels: number, type: "image/jpeg" | "image/png") {
  const photo = PHOTO_TYPES.test(file.type) ? await load(file) : null;
  if (!photo) return null;
  const scale = Math.min(1, Math.sqrt(maxPixels / (photo.naturalWidth * photo.naturalHeight)));
  const width = Math.ceil(photo.naturalWidth * scale);
  const height = Math.ceil(photo.naturalHeight * scale);

  // Never at the photo's own size: iOS refuses a canvas over 16 megapixels.
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  if (type === "image/jpeg") {
    // JPEG would make transparent pixels black.
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
  }
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, 0, 0, width, height);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
}

/** An image element turns the photo as its EXIF data says. */
function load(file: File) {
  const src = URL.createObjectURL(file);
  return new Promise<HTMLImageElement | null>((resolve) => {
    const photo = new Image();
    photo.onload = () => resolve(photo);
    photo.onerror = () => resolve(null);
    photo.src = src;
  }).finally(() => URL.revokeObjectURL(src));
}

import { navigate } from "@/shared/navigate";
import { tellOtherTabs } from "@/shared/page/logins";
import { toastError } from "@/shared/toast";
import { endLogins } from "./api";

/** `cleanUp` runs once the server has ended the login. */
export async function signOut(cleanUp: () => Promise<void>) {
  try {
    await endLogins();
  } catch (error) {
    toastError("No se pudo cerrar la sesión", error);
    return;
  }
  await cleanUp();
  tellOtherTabs("signed-out");
  await navigate("/");
}

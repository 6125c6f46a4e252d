import { navigate } from "@/shared/navigate";
import { tellOtherTabs } from "@/shared/page/logins";
import { returnPath } from "@/shared/page/return-path";
import { markNewLogin } from "@/shared/push/marks";

/** Takes a member who has just signed in to where they were going. */
export function enter(greeting: string, path = returnPath() ?? "/dashboard") {
  markNewLogin();
  tellOtherTabs("signed-in");
  return navigate(path, { title: greeting });
}

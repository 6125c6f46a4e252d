import { navigate } from "@/shared/navigate";
import { tellOtherTabs } from "@/shared/page/logins";

/** Takes a member who has just signed in to where they were going. */
export function enter(greeting: string, path = "/dashboard") {
  tellOtherTabs("signed-in");
  return navigate(path, { title: greeting });
}

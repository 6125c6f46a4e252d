// One class: when and where, who goes and what is trained.

import { ClassPage } from "@/features/classes/ClassPage";
import type { ClassScreen } from "@/shared/generated/types";

export default function Class(first: ClassScreen) {
  return <ClassPage first={first} />;
}

// The only script that every page loads. It holds no React: islands bring their own.

import "./styles/app.css";
import { followOtherTabs, offerSignIn } from "@/shared/page/logins";
import { type Islands, startIslands } from "@/shared/page/start-islands";
import { showPendingToast } from "@/shared/toast";

const islands = import.meta.glob(["./islands/*.{ts,tsx}", "!**/*.test.*"]);

const openDialog = startIslands(islands as Islands);
offerSignIn(openDialog);
showPendingToast();
followOtherTabs();

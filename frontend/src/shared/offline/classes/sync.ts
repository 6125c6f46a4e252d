// Sends a coach's unsent rolls from whichever page is open.

import { toast } from "@/shared/toast";
import { keepTrying } from "../keep-trying";
import { CLASS_PAGE } from "./cache";
import { sendRolls } from "./send";

export function startSendingRolls(memberId: string) {
  keepTrying(async () => {
    const unstored = await sendRolls(memberId);
    // Class mode and the dashboard say so themselves.
    if (unstored === 0 || CLASS_PAGE.test(location.pathname) || location.pathname === "/dashboard")
      return;
    toast({
      title: "Parte de una clase no se guardó",
      variant: "destructive",
      duration: Infinity,
      action: { label: "Ver", onClick: () => location.assign("/dashboard") },
    });
  });
}

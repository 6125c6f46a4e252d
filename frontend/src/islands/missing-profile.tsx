// Leaves the address of a profile that does not exist.

import { useEffect } from "react";
import { toastOnNextPage } from "@/shared/toast";
import { Spinner } from "@/shared/ui/states";

export default function MissingProfile() {
  useEffect(() => {
    toastOnNextPage({
      title: "Error",
      description: "No se pudo cargar el perfil del usuario.",
      variant: "destructive",
    });
    // Replaced, so that the back button does not bounce forward again.
    location.replace("/dashboard");
  }, []);
  return <Spinner />;
}

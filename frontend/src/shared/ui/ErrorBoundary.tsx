import { Component, type ReactNode } from "react";
import { ErrorState } from "./states";

/** Turns a crash while rendering into a message, where React would leave a blank. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    return (
      <ErrorState
        description="No pudimos mostrar esta pantalla."
        onRetry={() => location.reload()}
      />
    );
  }
}

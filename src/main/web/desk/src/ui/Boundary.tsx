import { QueryErrorResetBoundary } from '@tanstack/react-query';
import { Component, type ReactNode, startTransition, Suspense } from 'react';
import { t } from '../texts';
import { Fault } from './Fault';

const TRY_AGAIN_MS = 5000;

interface Failure {
  error?: Error;
}

/** Shows why its content could not be read, and tries again until it can. */
class Recovering extends Component<{ reset: () => void; children: ReactNode }, Failure> {
  override state: Failure = {};
  private timer?: number;

  static getDerivedStateFromError = (error: Error) => ({ error });

  override componentDidCatch() {
    this.timer = window.setTimeout(() => {
      this.props.reset();
      startTransition(() => this.setState({ error: undefined }));
    }, TRY_AGAIN_MS);
  }

  override componentWillUnmount() {
    clearTimeout(this.timer);
  }

  override render() {
    return this.state.error ? <Fault error={this.state.error} /> : this.props.children;
  }
}

/** Stands in for content that is still being read, or cannot be. */
export const Boundary = ({ children }: { children: ReactNode }) => (
  <QueryErrorResetBoundary>
    {({ reset }) => (
      <Suspense fallback={<p className="quiet loading">{t.common.reading}</p>}>
        <Recovering reset={reset}>{children}</Recovering>
      </Suspense>
    )}
  </QueryErrorResetBoundary>
);

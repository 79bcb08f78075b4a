import type { ReactNode } from 'react';
import { Boundary } from './Boundary';

export const Card = ({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }) => (
  <section className="card">
    <header>
      <h2>{title}</h2>
      <div className="tools">{tools}</div>
    </header>
    <Boundary>{children}</Boundary>
  </section>
);

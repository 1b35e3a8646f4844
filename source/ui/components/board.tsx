import { type ReactElement, type ReactNode, useContext } from 'react';
import { useCompany } from '../company.ts';
import { type LayoutProps, LayoutsContext } from '../layouts.ts';
import { MapLayout } from './map-layout.tsx';

/** A game as live play, replays and the end scene show it. The children go under it, in its `footerRows`. */
export function Board({ children, ...props }: LayoutProps & { children?: ReactNode }): ReactElement {
  const Layout = useContext(LayoutsContext)[props.session.game.id]?.Component ?? MapLayout;
  const barRows = useCompany() ? 1 : 0;
  return (
    <>
      <Layout {...props} footerRows={props.footerRows + barRows} />
      {children}
    </>
  );
}

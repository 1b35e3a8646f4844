import { clamp, compact } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Lobby, OpenReplay, RecordingSummary } from '../../lobby/lobby.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Question } from '../../ui/components/dialog.tsx';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { Modal } from '../../ui/components/modal.tsx';
import { Panel } from '../../ui/components/panel.tsx';
import { listActions, useScrollWindow } from '../../ui/components/use-scroll-window.ts';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import { formatLocalTime } from '../../util/text.ts';
import { useNavigation } from '../shell.tsx';
import { ownReplay, PlayScreen } from './play.tsx';
import { type ListedRecording, RecordingsTable } from './recordings-table.tsx';

const WIDEST_TABLE = 124;

interface BrowserProps {
  readonly recordings: readonly ListedRecording[];
  /** What to say while there are none but the demo. */
  readonly invitation: string;
  readonly title?: string;
  /** The place of the one that is selected at first. */
  readonly start?: number;
  /** This screen, for a replay to come back to. */
  readonly again: ReactElement;
  /** Left out, the recordings are the lobby's, and it opens them. */
  onWatch?(id: string): void;
  /** Left out, leaving goes to the home screen. */
  onLeave?(): void;
  /** These two are left out where the recordings are not the user's own. */
  onResume?(id: string): void;
  onDelete?(recording: RecordingSummary): void;
}

/** What a narrow table has no room for. */
const detailsOf = ({ result, party, pilot, players = party, seed }: ListedRecording): string =>
  result === 'unreadable' ? '' : `${pilot ?? players.join(', ')} · seed ${seed}`;

export function RecordingsBrowser({
  recordings,
  invitation,
  title = 'Recordings',
  start = 0,
  again,
  onWatch,
  onLeave,
  onResume,
  onDelete,
}: BrowserProps): ReactElement {
  const { goHome, watch } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [position, setPosition] = useState(start);
  const index = clamp(position, 0, recordings.length - 1);
  const selected = recordings[index];
  const pageRows = rows - 4;
  const canDelete = onDelete !== undefined && selected !== undefined && !selected.demo;
  const canResume = onResume !== undefined && canDelete && selected.result === 'unfinished';

  const select = (wanted: number): void => setPosition(clamp(wanted, 0, recordings.length - 1));
  const open = ({ id }: RecordingSummary): void => (onWatch ? onWatch(id) : watch(id, again));
  useActions({
    ...listActions(index, pageRows, select),
    confirm: selected && (() => open(selected)),
    resume: canResume && (() => onResume(selected.id)),
    delete: canDelete && (() => onDelete(selected)),
    back: onLeave ?? goHome,
    leave: onLeave ?? goHome,
  });

  const hints: KeyHint[] = [
    [selected ? ['confirm'] : [], 'watch'],
    [['back'], onLeave ? 'close' : 'back'],
  ];
  if (canResume) hints.push([['resume'], 'resume']);
  if (canDelete) hints.push([['delete'], 'delete'], [['up', 'down'], 'choose']);
  const first = useScrollWindow(index, recordings.length, pageRows);
  const shown = recordings.slice(first, first + pageRows);
  const isByPilot = onWatch !== undefined && recordings.some(({ pilot }) => pilot);
  const legend =
    !isByPilot && shown.some(({ assisted }) => assisted) ? '* with a hint, undo or the autopilot' : '';
  const place = recordings.length > pageRows ? `${index + 1} of ${recordings.length}` : '';
  const aside = compact([legend, place]).join('   ');
  const footer = selected ? detailsOf(selected) : '';
  return (
    <>
      <Panel
        title={title}
        aside={aside !== '' && <Text color={theme.dim}>{aside}</Text>}
        footer={footer !== '' && <Text color={theme.dim}>{footer}</Text>}
        flexGrow={1}
        inset={0}
      >
        <RecordingsTable
          rows={shown}
          isByPilot={isByPilot}
          selected={selected}
          width={Math.min(columns - 2, WIDEST_TABLE)}
          onPoint={(recording) => select(recordings.indexOf(recording))}
          onClick={open}
          onWheel={(by) => select(index + by)}
        />
        {recordings.every(({ demo }) => demo) && (
          <Box marginTop={1} marginLeft={1}>
            <Text color={theme.dim}>{invitation}</Text>
          </Box>
        )}
      </Panel>
      <Hints hints={hints} />
    </>
  );
}

/** The games that were recorded at this machine. */
export function OwnRecordings({ lobby }: { lobby: Lobby }): ReactElement {
  const { go } = useNavigation();
  const again = <OwnRecordings lobby={lobby} />;
  const [recordings] = useState(() => lobby.recordings());
  const [toDelete, setToDelete] = useState<RecordingSummary>();
  const cancel = (): void => setToDelete(undefined);

  function remove({ id }: RecordingSummary): void {
    cancel();
    go(() => {
      lobby.remove(id);
      return again;
    });
  }

  const question = toDelete && (
    <Question
      title="Delete this recording?"
      text={`${toDelete.map.slice(0, 40)}, played ${formatLocalTime(toDelete.played)}. ${toDelete.run ? 'Its score goes with it, and whatever it opened. ' : ''}This cannot be undone.`}
      answers={[
        { label: 'Keep it', choose: cancel },
        { label: 'Delete it', choose: () => remove(toDelete) },
      ]}
      onCancel={cancel}
    />
  );
  return (
    <Modal dialog={question}>
      <RecordingsBrowser
        recordings={recordings}
        invitation="Every game you play will be here."
        again={again}
        onResume={(id) => go(() => <PlayScreen lobby={lobby} live={lobby.resume(id)} />)}
        onDelete={setToDelete}
      />
    </Modal>
  );
}

/** A folder that was named on the command line, such as one that the arena filled. */
export interface RecordingFolder {
  readonly name: string;
  readonly recordings: readonly RecordingSummary[];
  open(id: string): OpenReplay;
}

interface FolderProps {
  readonly lobby: Lobby;
  readonly folder: RecordingFolder;
  readonly start?: number;
}

export function FolderRecordings({ lobby, folder, start = 0 }: FolderProps): ReactElement {
  const { go } = useNavigation();
  const { close } = useScreen();
  const { name, recordings, open } = folder;
  const againAt = (place: number): ReactElement => (
    <FolderRecordings lobby={lobby} folder={folder} start={place} />
  );
  function watch(id: string): void {
    const place = recordings.findIndex((each) => each.id === id);
    go(() => ownReplay(lobby, open(id), againAt(place)));
  }
  return (
    <RecordingsBrowser
      title={name}
      recordings={recordings}
      invitation=""
      start={start}
      again={againAt(start)}
      onWatch={watch}
      onLeave={close}
    />
  );
}

// A dialog as a map.
import type { Diagram } from '../../authoring/diagram.ts';
import { dotted, type Problem, quote } from '../../content/problem.ts';
import { control, type Screen, task } from '../screen.ts';
import { t } from '../text.ts';
import { counted } from '../words.ts';
import { listing } from './findings.ts';
import { LIST } from './words.ts';

function briefly({ node, line, path, message }: Problem): string {
  const where = node === undefined ? dotted(path) : `node ${quote(node)}`;
  return [line && `line ${line}`, where, message].filter(Boolean).join(': ');
}

/** `draft` is the upload that it is in, if it has not been applied. */
export function diagramScreen({ scene, nodes, findings, refused, jumps }: Diagram, id: string, draft = ''): Screen {
  const { lines, file } = listing(findings, refused ? 'problem' : 'warning', briefly);
  const shown = scene.boxes.length;
  const told = scene.boxes.map((box) => `${box.id} (${box.type ?? 'faulty'}${box.marked ? ', marked' : ''})`);
  return {
    tone: findings.total === 0 ? 'calm' : refused ? 'alarm' : 'uneasy',
    title: t`The ways through ${id}`,
    picture: { scene, alt: `A graph of these nodes: ${told.join(', ')}.` },
    lines: [
      t`${shown < nodes && `${shown} of `}${counted(nodes, 'node')}.${findings.total === 0 && ' Nothing is amiss.'}`,
      ...lines,
    ],
    files: [file],
    menus: [
      {
        placeholder: 'Show it from…',
        options: jumps.map((jump) =>
          control(task('map', id, jump.index, draft), jump.id.trim() || '?', {
            description: jump.gist,
            emoji: jump.marked ? '⚠️' : undefined,
          }),
        ),
      },
    ],
    rows: [
      [
        !draft && !refused && control(task('preview', 'dialog', id), 'Preview', { style: 'primary' }),
        shown < nodes && control(task('map', id, '', draft), 'From the start'),
        LIST,
      ],
    ],
  };
}

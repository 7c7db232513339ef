// For editors: what `check` knows of keys and values, but not of ids or of how a dialog flows.
import { z } from 'zod';
import { pack } from './content.ts';
import { dialog } from './schema/dialog.ts';

export function jsonSchema(): object {
  return z.toJSONSchema(z.union([pack, dialog]).meta({ title: 'A pack or a dialog for The Crooked Candle' }), {
    target: 'draft-7',
    io: 'input',
    reused: 'ref',
    override({ zodSchema, jsonSchema: json }) {
      // zod describes what `oneOrMore` makes, a list, and not the single value that it also takes.
      if (!(zodSchema instanceof z.ZodPipe && json.type === 'array')) return;
      const list = { ...json };
      for (const key of Object.keys(json)) delete json[key];
      json.anyOf = [list.items as z.core.JSONSchema.BaseSchema, list];
    },
  });
}

// Reading a multipart body. `Response.formData` does the same at several times the cost, which a load test would measure.

export interface Part {
  name: string;
  /** Only a file has one. */
  filename: string | undefined;
  contentType: string;
  bytes: Buffer;
}

export function partsOf(body: Buffer, contentType: string): Part[] {
  const boundary = `--${/boundary="?([^";]+)/.exec(contentType)?.[1]}`;
  const parts: Part[] = [];
  let start = body.indexOf(boundary) + boundary.length;
  while (body.toString('latin1', start, start + 2) !== '--') {
    const [blank, end] = [body.indexOf('\r\n\r\n', start), body.indexOf(`\r\n${boundary}`, start)];
    if (blank < 0 || end < blank) throw new Error('the multipart body is malformed');
    const headers = body.toString('utf8', start, blank);
    parts.push({
      name: /; name="([^"]*)"/.exec(headers)?.[1] ?? '',
      filename: /; filename="([^"]*)"/.exec(headers)?.[1],
      contentType: /^content-type: *(.*)/im.exec(headers)?.[1] ?? 'text/plain',
      bytes: body.subarray(blank + 4, end),
    });
    start = end + 2 + boundary.length;
  }
  return parts;
}

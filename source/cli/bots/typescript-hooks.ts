// Node's module hooks for a bot in TypeScript. They are bundled as a file of their own, which only such a bot loads.
// Sucrase strips the types and moves no line, so a stack trace needs no source map.
import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { transform } from 'sucrase';
import { messageOf } from '../../engine/problem.ts';

const TYPESCRIPT = /^file:.*\.[cm]?ts$/;
const ES_MODULE_SYNTAX = /^\s*(?:import|export)\b/m;

/** TypeScript lets `./path.js` and `./path` both stand for `./path.ts`. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (thrown) {
    if (!specifier.startsWith('.')) throw thrown;
    const source = specifier.replace(/(?:\.([cm]?)js)?$/, '.$1ts');
    return Promise.resolve(next(source, context)).catch(() => Promise.reject(thrown));
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const text = await readFile(new URL(url), 'utf8');
  const isCommonJs = url.endsWith('.cts');
  try {
    const { code } = transform(text, {
      transforms: isCommonJs ? ['typescript', 'imports'] : ['typescript'],
      disableESTransforms: true,
    });
    const format = !isCommonJs && ES_MODULE_SYNTAX.test(code) ? 'module' : 'commonjs';
    return { format, source: code, shortCircuit: true };
  } catch (thrown) {
    const error = new SyntaxError(messageOf(thrown).replace(/ \(\d+:\d+\)$/, ''));
    throw Object.assign(error, { stack: `${url}:${Object(thrown).loc?.line}` });
  }
};

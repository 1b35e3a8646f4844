// Node's module hooks for a bot in TypeScript. They are bundled as a file of their own, which only such a bot loads.
// Sucrase strips the types and moves no line, so a stack trace needs no source map. Neither hook waits for anything,
// so they suit both `registerHooks` and the older `register`.
import { existsSync, readFileSync, statSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { transform } from 'sucrase';
import { messageOf } from '../../engine/problem.ts';

const TYPESCRIPT = /^file:.*\.[cm]?ts$/;
const ES_MODULE_SYNTAX = /^\s*(?:import|export)\b/m;

/** TypeScript lets `./path.js` and `./path` both stand for `./path.ts`. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL } = context;
  if (!specifier.startsWith('.') || !parentURL?.startsWith('file:')) return next(specifier, context);
  const source = specifier.replace(/(?:\.([cm]?)js)?$/, '.$1ts');
  const isFile = statSync(new URL(specifier, parentURL), { throwIfNoEntry: false })?.isFile();
  return next(!isFile && existsSync(new URL(source, parentURL)) ? source : specifier, context);
};

export const load: LoadHook = (url, context, next) => {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const text = readFileSync(new URL(url), 'utf8');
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

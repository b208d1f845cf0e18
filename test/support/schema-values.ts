import fc from 'fast-check';

/** Few enough that two values often share a key, or tie. */
const TEXTS = ['', 'a', 'b', 'constructor'];

/** Values in the shape of a zod schema. Its checks are not heeded, since a merge must not depend on them. */
export function valuesOf(schema) {
  const { def } = schema._zod;
  switch (def.type) {
    case 'object':
      return fc.record(Object.fromEntries(Object.entries(def.shape).map(([key, each]) => [key, valuesOf(each)])), {
        noNullPrototype: true,
      });
    case 'record':
      return fc.dictionary(valuesOf(def.keyType), valuesOf(def.valueType), { maxKeys: 3, noNullPrototype: true });
    case 'array':
      return fc.array(valuesOf(def.element), { maxLength: 3 });
    case 'union':
      return fc.oneof(...def.options.map(valuesOf));
    case 'optional':
    case 'nullable':
      return fc.option(valuesOf(def.innerType), { nil: def.type === 'optional' ? undefined : null });
    case 'catch':
    case 'default':
    case 'readonly':
      return valuesOf(def.innerType);
    case 'pipe':
      return valuesOf(def.in);
    case 'enum':
      return fc.constantFrom(...Object.values(def.entries));
    case 'literal':
      return fc.constantFrom(...def.values);
    case 'boolean':
      return fc.boolean();
    case 'number':
      return fc.integer({ min: 1, max: 3 });
    case 'string':
    case 'custom':
    case 'unknown':
      return fc.constantFrom(...TEXTS);
    default:
      throw new Error(`No values are made for a schema of the type ${def.type}.`);
  }
}

/** Undefined where an optional peer is not installed. The name is a variable, so that the source type-checks without it. */
export async function importOptional<Module>(name: string): Promise<Module | undefined> {
  try {
    return await import(name);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_MODULE_NOT_FOUND' && message.includes(`'${name}'`)) return undefined;
    throw error;
  }
}

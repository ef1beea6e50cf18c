import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

const ROUTES = normalizePath(fileURLToPath(new URL('../../src/routes/', import.meta.url)));

const LIB = normalizePath(fileURLToPath(new URL('../../src/lib/', import.meta.url)));

const among =
  (...files: string[]) =>
  (id: string): boolean =>
    files.some((file) => normalizePath(id) === LIB + file);

const isRoute = (id: string): boolean => normalizePath(id).startsWith(ROUTES);

/** The main page, with the layout and the error page, which every visit loads. */
const isMainPage = (id: string): boolean => normalizePath(id).startsWith(`${ROUTES}+`);

/** Imported by an entry that is no page. Such code prepares the pages, so it must run without them. */
function startsTheApp(id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return importers.some((importer) => {
    const info = graph.getModuleInfo(importer);
    return info?.isEntry && !info.importedIds.some(isRoute);
  });
}

/**
 * Left alone, the bundler makes a chunk for each mix of pages that share code, and small files
 * compress badly. Each group takes its files and all that they import, unless an earlier one has.
 */
export const FIRST_LOAD_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { debugName: 'start', name: (id, graph) => (startsTheApp(id, graph) ? 'start' : null) },
  // Getting ready for offline play follows the first tap, and needs the address.
  { name: 'first-load', test: (id) => isMainPage(id) || among('app/address.ts')(id) },
  // What a guest in a room shares with the host and the stage, which may have no room.
  {
    name: 'party',
    test: among(
      'app/rooms-address.ts',
      'game/events.ts',
      'protocol/basics.ts',
      'room/addresses.ts',
      'game/names.ts',
      'ui/party-texts.ts',
      'ui/prize-texts.ts',
      'ui/TextField.svelte',
    ),
  },
  // The guest's screen and the socket: nothing may need this where there is no room.
  { name: 'room', test: among('room/RoomDoor.svelte') },
];

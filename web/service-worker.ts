// Serves one whole version of the site from its cache, with the headers that allow threads. A new
// version waits until no tab uses the old one.
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { SITE_HEADERS } from '../wasm/cli/site';

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  clients: { matchAll: (options: { includeUncontrolled: true }) => Promise<{ url: string }[]> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: 'message', listener: (event: MessageEvent) => void) => void;
};

addPlugins([
  {
    handlerWillRespond: ({ response }) => {
      const headers = new Headers(response.headers);
      for (const [name, value] of SITE_HEADERS) headers.set(name, value);
      return Promise.resolve(new Response(response.body, { status: response.status, headers }));
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// The page asks for the update. It is refused while another tab is open.
self.addEventListener('message', ({ source }) => {
  void self.clients.matchAll({ includeUncontrolled: true }).then(async (clients) => {
    const tabs = clients.filter(({ url }) => url.startsWith(self.registration.scope));
    if (tabs.length <= 1) await self.skipWaiting();
    else source?.postMessage('refused');
  });
});

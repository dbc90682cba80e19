// It shows the server's notices, and opens their tables. It keeps no pages: a table is no use without its server.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  // A table has one notice at a time, so a reminder takes the place of the first.
  event.waitUntil(registration.showNotification(title, { body, tag: path, renotify: true, icon: "/static/icon-192.png", data: path }));
});

async function open(path) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => url === new URL(path, location).href);
  return page ? page.focus() : clients.openWindow(path);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

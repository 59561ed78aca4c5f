// Each function runs in the page, in any engine.

/** From now on every use of the database fails, as in Safari once it has lost its connection. */
export function loseConnection() {
  const fail = () => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  };
  IDBFactory.prototype.open = fail;
  IDBDatabase.prototype.transaction = fail;
}

/** Holds an older version open, so that the page's request to open is never answered. */
export const blockOpening = () =>
  new Promise((resolve) => {
    indexedDB.open('make10', 1).onsuccess = ({ target }) => {
      window.heldOpen = target.result;
      resolve();
    };
  });

/** Keeps the database busy, so that no write can finish, and reloads as a result appears. */
export const reloadOnResult = () =>
  new Promise((resolve) => {
    indexedDB.open('make10').onsuccess = ({ target }) => {
      const store = target.result.transaction('entries', 'readwrite').objectStore('entries');
      const keepBusy = () => {
        store.get('nothing').onsuccess = keepBusy;
      };
      keepBusy();
      new MutationObserver((_, observer) => {
        if (!document.querySelector('.result')) return;
        observer.disconnect();
        location.reload();
      }).observe(document.body, { childList: true, subtree: true });
      resolve();
    };
  });

/** How many results the database holds. */
export const countResults = () =>
  new Promise((resolve) => {
    indexedDB.open('make10').onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction('entries').objectStore('entries');
      const counting = store.count(IDBKeyRange.bound(['results'], ['results', []]));
      counting.onsuccess = () => resolve(counting.result);
      database.close();
    };
  });

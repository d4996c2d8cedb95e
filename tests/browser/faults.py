"""A script that makes a page's storage fail on request, through its global `faults`.

`set` holds for every tab and outlasts a reload, as a full disk does. The rest is one tab's own.
"""

FAULTS = """{
  const { setItem } = Storage.prototype;
  const on = (name) => Boolean(localStorage.getItem(`fault-${name}`));
  const quota = () => new DOMException("", "QuotaExceededError");
  const connections = [];
  self.faults = {
    deaf: false,
    noJournal: false,
    writes: 0,
    set: (name, value) => setItem.call(localStorage, `fault-${name}`, value ? "on" : ""),
    drop: () => connections.splice(0).forEach((connection) => connection.close()),
  };

  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...given) {
    if (on("blocked")) throw new DOMException("", "UnknownError");
    const request = open.apply(this, given);
    let held = true;
    request.addEventListener("success", (event) => {
      if (held && on("slow")) {
        event.stopImmediatePropagation();
        const wait = setInterval(() => {
          if (on("slow")) return;
          clearInterval(wait);
          held = false;
          request.dispatchEvent(new Event("success"));
        }, 20);
      } else connections.push(request.result);
    });
    return request;
  };

  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    faults.writes++;
    if (on("full")) throw quota();
    return put.apply(this, given);
  };
  Storage.prototype.setItem = function (...given) {
    if (faults.noJournal) throw quota();
    return setItem.apply(this, given);
  };

  // A deaf tab never learns that another has taken over, as if it had been frozen.
  if (navigator.locks) {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) =>
      request(...given).catch((error) => faults.deaf || Promise.reject(error));
  }
}"""

/** The hidden frame of link.js. It saves what its page sends, and tells that page all that it holds. */

/** That of the page's last message. */
let number = 0;

function tellPage() {
  parent.postMessage({ number, values: { ...localStorage } }, "*");
}

// On a web server, another site could frame this page.
if (location.protocol === "file:") {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    for (const [key, value] of Object.entries(data.changes)) localStorage.setItem(key, value);
    number = data.number;
    tellPage();
  });
  // A page in another tab has saved something.
  addEventListener("storage", tellPage);
}

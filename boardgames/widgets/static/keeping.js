// What the browser keeps of the user's work: records, which outlive a kernel or a page, and files.

const RECORDS = "boardgames.work";
const MOST_RECORD_LETTERS = 1_000_000; // Of about five million, which JupyterLab shares.

function readRecords() {
  try {
    return new Map(JSON.parse(localStorage.getItem(RECORDS)));
  } catch {
    return new Map();
  }
}

const recall = (key) => readRecords().get(key);

// False if the storage is full or blocked.
function keep(key, record) {
  const records = readRecords();
  records.delete(key);
  if (record) records.set(key, record);
  const latestLast = [...records];
  while (latestLast.length > 1 && JSON.stringify(latestLast).length > MOST_RECORD_LETTERS) {
    latestLast.shift();
  }
  try {
    localStorage.setItem(RECORDS, JSON.stringify(latestLast));
    return true;
  } catch {
    return !record;
  }
}

function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

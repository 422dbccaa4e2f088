// Writes each time on the page in the visitor's own zone, and names that zone.
const format = new Intl.DateTimeFormat(undefined, {
  weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit', timeZoneName: 'short',
});

export function showLocalTimes() {
  for (const time of document.querySelectorAll('time')) time.textContent = format.format(new Date(time.dateTime));
}

showLocalTimes();

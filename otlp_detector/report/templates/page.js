// The page works without this script, which makes a long one quick, leads from a finding to its step, and filters.
const build = (sessions) => {
  for (const later of document.querySelectorAll(`${sessions} > noscript`)) later.outerHTML = later.textContent;
};
onhashchange = onload = () => build(".session:target");
onbeforeprint = () => build(".session.alerted");

document.onclick = (event) => {
  const step = event.target.dataset.step;
  if (step) {
    event.preventDefault();
    event.target.closest(".session").querySelector(`li[value="${step}"]`).focus();
  }
};

const list = document.getElementById("sessions");
if (list) {
  const PAGE = 100;
  const filters = document.getElementById("filters");
  const more = document.getElementById("more");
  const [search, kind, count] = filters.children;
  const rows = [...list.children].map((row) => [row, `${row.textContent} ${row.dataset.more}`.toLowerCase()]);
  let most = PAGE;

  const show = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    let matching = 0;
    for (const [row, text] of rows) {
      const matches = row.matches(kind.value) && words.every((word) => text.includes(word));
      row.hidden = !matches || ++matching > most;
    }
    count.value = `${Math.min(matching, most).toLocaleString("en")} of ${matching.toLocaleString("en")} shown`;
    more.hidden = matching <= most;
  };
  search.oninput = kind.onchange = () => ((most = PAGE), show());
  more.onclick = () => ((most *= 3), show());
  filters.hidden = false;
  show();
  list.className = "paged";
}

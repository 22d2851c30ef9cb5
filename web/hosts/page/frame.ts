/** Makes the page a figure in another's frame, whose height it tells the host in the LTI message that many heed. */
export function becomeFramed(): void {
  const page = document.documentElement;
  page.classList.add("framed");
  new ResizeObserver(() => {
    const height = Math.ceil(page.getBoundingClientRect().height);
    if (height > 0) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(page);
}

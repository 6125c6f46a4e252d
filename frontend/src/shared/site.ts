// How this club's server is set up, as the layout wrote it on `<body>`.

export function site() {
  const { mailEnabled, minPasswordLength } = document.body.dataset;
  return { mailEnabled: mailEnabled === "true", minPasswordLength: Number(minPasswordLength) };
}

export async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

export const fetchJson = async (address) => (await fetched(address)).json();

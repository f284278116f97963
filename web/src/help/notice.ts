/** A licence, and the libraries that have exactly its text. scripts/notices.ts puts them into the page. */
export interface Notice {
  libraries: string[];
  text: string;
}

import { apiUrl, requestText } from "../api/client";
import { useReply } from "../state/reply";
import { Button } from "../ui/controls";
import { Markup } from "../ui/markup";
import { Page, Problem } from "../ui/page";

export function bodyOf(file?: string): string | undefined {
  return file?.match(/<main>(.*)<\/main>/s)?.[1];
}

/** Shows the server's printable file within the page, which already has its styles. */
export function PrintPage({ query }: { query: URLSearchParams }) {
  const path = `print?${query}`;
  const { data, error } = useReply(path, undefined, requestText);
  const actions = (
    <>
      <Button look="primary" onClick={() => print()}>
        Print
      </Button>
      <a class="button" href={apiUrl(path)} download="kiai.html">
        Download as one HTML file
      </a>
    </>
  );
  return (
    <Page title="Ready to print" actions={actions}>
      <Problem text={error?.message} />
      <div class="reading">
        <Markup html={bodyOf(data)} />
      </div>
    </Page>
  );
}

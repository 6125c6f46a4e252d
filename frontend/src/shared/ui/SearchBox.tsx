import { Search } from "lucide-react";
import { MAX_SEARCH_LENGTH } from "@/shared/generated/constants";

type Props = { label: string; value: string; onChange: (value: string) => void };

export function SearchBox({ label, value, onChange }: Props) {
  return (
    <label className="input w-full">
      <Search size={18} className="text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_SEARCH_LENGTH}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export { ReviewDialog as default } from "@/features/reviews/ReviewDialog";

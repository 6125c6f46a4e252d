export { SignInAgain as default } from "@/features/auth/SignInAgain";
